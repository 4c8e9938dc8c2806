/* global trace */
import Modules from "modules";

if (Modules.has("mod/main")) {
  Modules.importNow("mod/main");
} else {
  trace("pococaster: there is no mod: install one with mcrun\n");
}
