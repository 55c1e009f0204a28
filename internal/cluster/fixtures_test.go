package cluster

import (
	"crypto/rand"
	"encoding/json"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"holotable/cards"
	"holotable/internal/model"
)

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

var newCard = cards.Script{Name: "new.holo", Text: "card 90001 \"Windfall\"\n  neutral gray event\n  cost 0\n  play:\n    gain 3 resources\n"}

func write(t testing.TB, dir, name, text string) string {
	t.Helper()
	path := filepath.Join(dir, name)
	if err := os.WriteFile(path, []byte(text), 0o666); err != nil {
		t.Fatal(err)
	}
	return path
}

// bulkyCards has a new card, and more than 2 MiB that compression cannot shrink.
func bulkyCards() []cards.Script {
	scripts := []cards.Script{newCard}
	for file := range 4 {
		var text strings.Builder
		for text.Len() < 1_000_000 {
			fmt.Fprintln(&text, "#", rand.Text(), rand.Text(), rand.Text())
		}
		scripts = append(scripts, cards.Script{Name: fmt.Sprintf("bulk%d.holo", file), Text: text.String()})
	}
	return scripts
}

// fineWeights is a file of nearly 2 MiB. Its weights would all be 0 at the four decimals that training writes.
func fineWeights() string {
	var file struct {
		Format string      `json:"format"`
		Rows   [][]float32 `json:"rows"`
	}
	if err := json.Unmarshal(model.Builtin().Encode(""), &file); err != nil {
		panic(err)
	}
	for _, row := range file.Rows {
		for i := range row {
			row[i] /= 1e6
		}
	}
	text := string(must(json.Marshal(file)))
	return text + strings.Repeat(" ", max(0, 2_090_000-len(text)))
}
