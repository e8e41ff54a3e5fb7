const NOT_A_WORD = /[^\p{L}\p{N}]+/u;

/** "Cart Service" becomes `cart-service`. */
export function slug(text: string): string {
  return text.toLowerCase().split(NOT_A_WORD).filter(Boolean).join('-');
}

/** "Cart Service", `cart_service` and `cartservice` all become `cartservice`. */
export function squash(text: string): string {
  return slug(text).replaceAll('-', '');
}

export function count(amount: number, singular: string, plural = `${singular}s`): string {
  return `${amount.toLocaleString('en-US')} ${amount === 1 ? singular : plural}`;
}
