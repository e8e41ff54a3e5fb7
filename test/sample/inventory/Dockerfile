FROM golang:1.23
WORKDIR /app
COPY . .
RUN go mod tidy && go build -o inventory .
EXPOSE 5000
CMD ["./inventory"]
