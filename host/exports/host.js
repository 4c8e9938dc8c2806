export { run } from "pococaster/host/native/run";
