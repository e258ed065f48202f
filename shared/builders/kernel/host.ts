/** Tells the host how far the running step has come, from 0 to 1. */
export declare function progress(fraction: f64): void;
