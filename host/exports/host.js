export { embed, run } from "pococaster/host/native/run";
