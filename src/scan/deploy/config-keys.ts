import { nameWords } from '../text/words';

const NUMBER = /^\d+$/;

/** `Cart__BaseUrl`, `cart.base-url` and `CART_BASE_URL` have the same words. List positions are not words. */
export function keyWords(key: string): string[] {
  return nameWords(key).filter((word) => !NUMBER.test(word));
}

/** One spelling for a key, however a framework binds it. */
export function plainKey(key: string): string {
  return keyWords(key).join('');
}

const ADDRESS_ENDING =
  /(?:hosts?|hostname|addr|address(?:es)?|ur[li]s?|endpoints?|servers?|brokers?|nodes|connect|dsn|defaultzone|contactpoints|serviceid|service|upstream|conn|connection(?:string)?|apibase|api|backend)$|^connectionstrings/;
const CHOICE_ENDING =
  /(?:adapter|driver|engine|dialect|(?:db|database|storage|cache|queue)(?:type|client|provider|vendor|store)?|mailer)$/;
const FACT_ENDING = /(?:applicationname|port|image|repo|repository|imagename|nameoverride|servicename|servicetype)$/;
const SECRET = /pass(?:word|wd|phrase|$)|pwd|secret|token|credential|salt|(?:key|auth|users?|login|pin)$/;

/** Whether the key's name says that it holds an address. */
export function isAddressKey(key: string): boolean {
  return ADDRESS_ENDING.test(plainKey(key));
}

/** Whether it picks a technology, as `DB_CONNECTION=mysql` and `adapter: postgresql` do. */
export function isChoiceKey(key: string): boolean {
  return CHOICE_ENDING.test(plainKey(key)) || plainKey(key).endsWith('connection');
}

/** Whether a plain word under this key is both useful and safe to keep. */
export function isTellingKey(key: string): boolean {
  const plain = plainKey(key);
  return !SECRET.test(plain) && (isAddressKey(key) || isChoiceKey(key) || FACT_ENDING.test(plain));
}

export function isSecretKey(key: string): boolean {
  return SECRET.test(plainKey(key));
}
