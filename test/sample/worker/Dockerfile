FROM python:3.13-slim
WORKDIR /app
COPY . .
RUN pip install .
CMD ["python", "main.py"]
