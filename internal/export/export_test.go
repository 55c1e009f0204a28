package export

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/parquet-go/parquet-go"

	"holotable/experiments"
)

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

// sameAsCSV reads a table's Parquet file, and checks that the CSV file has the same rows.
func sameAsCSV[Row any](t *testing.T, dir, table string) []Row {
	t.Helper()
	rows := must(parquet.ReadFile[Row](filepath.Join(dir, table+".parquet")))
	var again strings.Builder
	w := newCSVWriter[Row](&again)
	must(w.Write(rows))
	if err := w.Close(); err != nil || again.String() != string(must(os.ReadFile(filepath.Join(dir, table+".csv")))) {
		t.Errorf("the two files of %s differ (%v)", table, err)
	}
	return rows
}

func TestTheTablesHoldEveryGame(t *testing.T) {
	const games = 250 // more than one batch, and than one write
	plan, options, err := must(experiments.ParseConfig("a.yaml", "kind: match\ndecks: [kylo-ren, rey]\ngames: 250")).Plan(experiments.Sources{})
	if err != nil {
		t.Fatal(err)
	}
	options.Dir = t.TempDir()
	result, run := must(plan.Run(t.Context(), options)), must(experiments.Open(options.Dir))
	defer run.Close()
	dir := filepath.Join(t.TempDir(), "new", "folder")
	for _, format := range []Format{CSV, Parquet} {
		if err := Write(t.Context(), run, dir, format); err != nil {
			t.Fatal(err)
		}
	}
	var wins [3]int
	rounds := 0
	for _, g := range sameAsCSV[gameRow](t, dir, "games") {
		if rounds += int(g.Rounds) + 1; g.Won {
			wins[g.Seat]++
		}
	}
	if wins != [3]int{0, result.Seats[0].Wins, result.Seats[1].Wins} || wins[1]+wins[2] != games {
		t.Errorf("the table's wins are %v, and the run's %+v", wins, result.Seats)
	}
	if got := len(sameAsCSV[roundRow](t, dir, "rounds")); got != rounds {
		t.Errorf("%d rounds, want %d with the set-ups", got, rounds)
	}
	opening := 0
	for _, c := range sameAsCSV[cardRow](t, dir, "cards") {
		opening += int(c.Opening)
	}
	if opening != games*2*5 {
		t.Errorf("%d cards in opening hands, want five for each seat of each game", opening)
	}
}

func TestEveryColumnIsDocumented(t *testing.T) {
	manual := string(must(os.ReadFile("../../docs/reports.md")))
	for _, schema := range []*parquet.Schema{parquet.SchemaOf(gameRow{}), parquet.SchemaOf(roundRow{}), parquet.SchemaOf(cardRow{})} {
		for _, field := range schema.Fields() {
			if !strings.Contains(manual, "`"+field.Name()+"`") {
				t.Errorf("docs/reports.md lacks the column %s", field.Name())
			}
		}
	}
}
