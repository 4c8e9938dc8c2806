/* XS's headers include this, and use none of it. */
