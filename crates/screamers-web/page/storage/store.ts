// The browser's storage, which may be full or switched off.

/** Why a write failed, as words that can follow "this browser’s storage". */
export type Failure = "has no room for it" | "is switched off";

class Store {
  /** Even reading `window.localStorage` throws when storage is off, so each method looks it up by this name. */
  constructor(private readonly name: "localStorage" | "sessionStorage") {}

  keys(): string[] {
    try {
      return Object.keys(window[this.name]);
    } catch {
      return [];
    }
  }

  get(key: string): string | null {
    return this.keys().includes(key) ? window[this.name].getItem(key) : null;
  }

  /** A write that fails leaves the old value in place. */
  set(key: string, text: string): Failure | undefined {
    try {
      window[this.name].setItem(key, text);
      return undefined;
    } catch (error) {
      return (error as Error).name === "QuotaExceededError" ? "has no room for it" : "is switched off";
    }
  }

  remove(key: string): void {
    if (this.keys().includes(key)) window[this.name].removeItem(key);
  }
}

/** All tabs share this store, and it outlasts them. */
export const browserStore = new Store("localStorage");
/** Each tab has its own, which survives a reload and ends when the tab closes. */
export const tabStore = new Store("sessionStorage");
