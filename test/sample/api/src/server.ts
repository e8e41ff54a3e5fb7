import express from 'express';
import { orderRoutes } from './routes/orders';
import { plantRoutes } from './routes/plants';

const app = express();
app.use(express.json(), plantRoutes, orderRoutes);
app.listen(4000);
