export { run } from "pococaster/host/mod/run";
