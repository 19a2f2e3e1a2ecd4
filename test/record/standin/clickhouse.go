package main

import (
	"io"
	"net/http"
	"strings"
)

// answerQuery plays a ClickHouse server that is idle, in its cluster, and has no tables.
func answerQuery(w http.ResponseWriter, r *http.Request) {
	body, _ := io.ReadAll(r.Body)
	query := r.URL.Query().Get("query") + string(body)
	// A result is a line of names, a line of types, and the rows.
	result := "value\nString\n"
	switch {
	case strings.EqualFold(query, "select 1"):
		result = "1\n"
	case strings.Contains(query, "version()"):
		result += "25.8.1.1\n"
	case strings.Contains(query, "is_local"):
		result += "1\n"
	case strings.Contains(query, "count()"), strings.Contains(query, "max("):
		result += "0\n"
	}
	_, _ = io.WriteString(w, result)
}
