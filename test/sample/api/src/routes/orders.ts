import { Router } from 'express';
import { findOrder, placeOrder } from '../orders/orders';

export const orderRoutes = Router();

orderRoutes.get('/orders/:id', async (request, response) => {
  response.json(await findOrder(request.params.id));
});

orderRoutes.post('/orders', async (request, response) => {
  response.status(201).json(await placeOrder(request.body));
});
