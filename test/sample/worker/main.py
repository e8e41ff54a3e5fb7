import json
import os

import pika

from receipts import send_receipt


def on_order(channel, delivery, _properties, body):
    send_receipt(**json.loads(body))
    channel.basic_ack(delivery.delivery_tag)


if __name__ == "__main__":
    channel = pika.BlockingConnection(pika.URLParameters(os.environ["AMQP_URL"])).channel()
    channel.basic_consume("orders", on_order)
    channel.start_consuming()
