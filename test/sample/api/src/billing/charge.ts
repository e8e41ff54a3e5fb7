import Stripe from 'stripe';

const stripe = new Stripe(process.env.STRIPE_SECRET_KEY);

export async function charge(card: string, cents: number) {
  await stripe.paymentIntents.create({ amount: cents, currency: 'usd', payment_method: card, confirm: true });
}
