// Inventory counts the plants in the greenhouse and reserves them for orders.
package main

import (
	"context"
	"log"
	"net/http"
	"os"

	"github.com/jackc/pgx/v5/pgxpool"
)

func main() {
	pool, err := pgxpool.New(context.Background(), os.Getenv("DATABASE_URL"))
	if err != nil {
		log.Fatal(err)
	}
	http.HandleFunc("POST /reservations/{plant}", func(w http.ResponseWriter, r *http.Request) {
		const reserve = "UPDATE stock SET count = count - 1 WHERE plant_id = $1 AND count > 0"
		result, err := pool.Exec(r.Context(), reserve, r.PathValue("plant"))
		if err != nil || result.RowsAffected() == 0 {
			w.WriteHeader(http.StatusConflict)
		}
	})
	log.Fatal(http.ListenAndServe(":5000", nil))
}
