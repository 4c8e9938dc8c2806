/* This folder has as much of ESP-IDF as XS's headers and host/native name. */
typedef struct PortMutex portMUX_TYPE;
