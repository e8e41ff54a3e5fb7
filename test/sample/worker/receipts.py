import os

from sendgrid import SendGridAPIClient
from sendgrid.helpers.mail import Mail

client = SendGridAPIClient(os.environ["SENDGRID_API_KEY"])


def send_receipt(email, plant):
    text = f"Your {plant} is on its way. Water it when the soil feels dry."
    client.send(Mail("shop@example.com", email, "Thank you for your order", text))
