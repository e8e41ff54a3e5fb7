name: plant-shop

services:
  web:
    build: ./web
    ports: ['3000:3000']
    environment:
      API_URL: http://api:4000

  api:
    build: ./api
    environment:
      DATABASE_URL: postgres://shop@db:5432/shop
      REDIS_URL: redis://cache:6379
      AMQP_URL: amqp://queue:5672
      INVENTORY_URL: http://inventory:5000
      STRIPE_SECRET_KEY: ${STRIPE_SECRET_KEY}
    depends_on: [db, cache, queue, inventory]

  inventory:
    build: ./inventory
    environment:
      DATABASE_URL: postgres://shop@db:5432/shop
    depends_on: [db]

  worker:
    build: ./worker
    environment:
      AMQP_URL: amqp://queue:5672
      SENDGRID_API_KEY: ${SENDGRID_API_KEY}
    depends_on: [queue]

  db:
    image: postgres:17
    environment:
      POSTGRES_USER: shop
      POSTGRES_HOST_AUTH_METHOD: trust

  cache:
    image: redis:7

  queue:
    image: rabbitmq:4
