/** Starts the WebAssembly kernel, whose source is in `kernel/`, and finds its lists. */
import { once } from '../base/remembered';
import { KERNEL_BASE64 } from './generated/wasm';

// Every runtime that we use has these, but the plain ECMAScript types do not name them.
declare const atob: (base64: string) => string;
declare const WebAssembly: {
  Module: new (bytes: Uint8Array) => object;
  Instance: new (module: object, imports: object) => { exports: unknown };
};

/** The address of one of the kernel's objects. */
export interface Address {
  readonly value: number;
}

export interface Instance {
  readonly memory: { readonly buffer: ArrayBuffer };
}

export type Progress = (fraction: number) => void;

const compiled = once(() => {
  const text = atob(KERNEL_BASE64);
  const bytes = new Uint8Array(text.length);
  for (let i = 0; i < text.length; i++) bytes[i] = text.charCodeAt(i);
  return new WebAssembly.Module(bytes);
});

export function newInstance<Exports extends Instance>(progress: Progress = () => {}): Exports {
  return new WebAssembly.Instance(compiled(), { host: { progress } }).exports as Exports;
}

/** The arguments of a typed array over a list, which starts with its data's address and length. */
export function extentOf({ memory }: Instance, list: Address): [ArrayBuffer, number, number] {
  const [data, length] = new Uint32Array(memory.buffer, list.value, 2);
  return [memory.buffer, data, length];
}
