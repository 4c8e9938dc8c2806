/** C names. Each is the source's own, with a number after it if that is taken. */

/** JavaScript's own words are among them, since a field or a method can have one as its name. */
const RESERVED =
  /^(this|break|case|const|continue|default|do|else|enum|for|if|return|switch|void|while|true|false|typeof|typeof_unqual|alignas|alignof|constexpr|nullptr|static_assert|thread_local|auto|char|double|extern|float|goto|inline|int|long|register|restrict|short|signed|sizeof|static|struct|typedef|union|unsigned|volatile|asm|bool|main|linux|unix|i386|near|far|errno|NULL|mem(set|cpy|move|cmp)|offsetof|.*_t|U?INT(\d+|MAX|PTR|_FAST\d+|_LEAST\d+)_.*|(SIZE|WCHAR|WINT|PTRDIFF|SIG_ATOMIC)_(MIN|MAX|WIDTH)|pc[A-Z].*|Pc.*|PC_.*|_.*)$/;

/** A name that C allows, and that neither C nor host/kernels has a use for. */
export function legalName(name: string): string {
  const plain = name.replace(
    /\W/g,
    (letter) => `u${letter.charCodeAt(0).toString(16)}`,
  );
  return RESERVED.test(plain) ? `my_${plain}_` : plain;
}

export class Names {
  private readonly globals = new Set<string>();
  private readonly locals = new Set<string>();

  /** For a function, a constant or a table: no variable anywhere hides it. */
  global(wish: string): string {
    const name = numbered(
      legalName(wish),
      (each) => this.globals.has(each) || this.locals.has(each),
    );
    this.globals.add(name);
    return name;
  }

  /** For a variable. `taken` has the names of its function's others, and gets this one. */
  local(wish: string, taken: Set<string>): string {
    const name = numbered(
      legalName(wish),
      (each) => this.globals.has(each) || taken.has(each),
    );
    this.locals.add(name);
    taken.add(name);
    return name;
  }
}

export function numbered(wish: string, isTaken: (name: string) => boolean) {
  let name = wish;
  for (let n = 2; isTaken(name); n++) name = `${wish}_${n}`;
  return name;
}
