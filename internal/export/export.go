package export

import (
	"context"
	"encoding/csv"
	"io"
	"os"
	"path/filepath"
	"reflect"
	"strconv"
	"strings"

	"github.com/parquet-go/parquet-go"

	"holotable/experiments"
	"holotable/internal/record"
	"holotable/internal/textfile"
)

// Format is a kind of file, and its extension.
type Format string

// The formats.
const (
	CSV     Format = "csv"
	Parquet Format = "parquet"
)

// Write writes the tables games, rounds and cards into a folder, and for a
// screen its ranking too. The memory for the first three does not grow with the run.
func Write(ctx context.Context, run *experiments.Stored, dir string, format Format) error {
	if err := os.MkdirAll(dir, 0o777); err != nil {
		return err
	}
	path := func(table string) string { return filepath.Join(dir, table+"."+string(format)) }
	if run.Plan.Kind == experiments.Screen {
		if err := writeRanking(ctx, run, path("ranking"), format); err != nil {
			return err
		}
	}
	if err := writeTable(ctx, run, path("games"), format, (*place).gameRows); err != nil {
		return err
	}
	if err := writeTable(ctx, run, path("rounds"), format, (*place).roundRows); err != nil {
		return err
	}
	return writeTable(ctx, run, path("cards"), format, (*place).cardRows)
}

type rowWriter[Row any] interface {
	Write([]Row) (int, error)
	Close() error
}

const (
	rowsInWrite = 1024
	rowsInGroup = 1 << 18 // which Parquet holds in memory
)

func newRowWriter[Row any](file io.Writer, format Format) rowWriter[Row] {
	if format == Parquet {
		return parquet.NewGenericWriter[Row](file, parquet.Compression(&parquet.Snappy), parquet.MaxRowsPerRowGroup(rowsInGroup))
	}
	return newCSVWriter[Row](file)
}

func writeTable[Row any](ctx context.Context, run *experiments.Stored, path string, format Format, rowsOf func(*place, []Row, *record.Game) []Row) error {
	return textfile.Replace(path, func(file io.Writer) error {
		w := newRowWriter[Row](file, format)
		var rows []Row
		err := eachSeat(ctx, run, func(p *place, g *record.Game) (err error) {
			if rows = rowsOf(p, rows, g); len(rows) >= rowsInWrite {
				_, err = w.Write(rows)
				rows = rows[:0]
			}
			return err
		})
		if err == nil {
			_, err = w.Write(rows)
		}
		if err != nil {
			return err
		}
		return w.Close()
	})
}

// A csvWriter has the same columns as the Parquet file.
type csvWriter[Row any] struct {
	csv   *csv.Writer
	cells []string
}

func newCSVWriter[Row any](file io.Writer) *csvWriter[Row] {
	w := &csvWriter[Row]{csv: csv.NewWriter(file)}
	for _, field := range parquet.SchemaOf(new(Row)).Fields() {
		w.cells = append(w.cells, field.Name())
	}
	_ = w.csv.Write(w.cells) // Close reports any error.
	return w
}

func (w *csvWriter[Row]) Write(rows []Row) (int, error) {
	for n := range rows {
		row := reflect.ValueOf(&rows[n]).Elem()
		for i := range w.cells {
			switch field := row.Field(i); {
			case field.CanInt():
				w.cells[i] = strconv.FormatInt(field.Int(), 10)
			case field.CanFloat():
				w.cells[i] = strconv.FormatFloat(field.Float(), 'f', 6, 64)
			case field.Kind() == reflect.String:
				w.cells[i] = inert(field.String())
			case field.Bool():
				w.cells[i] = "1"
			default:
				w.cells[i] = "0"
			}
		}
		if err := w.csv.Write(w.cells); err != nil {
			return n, err
		}
	}
	return len(rows), nil
}

func (w *csvWriter[Row]) Close() error {
	w.csv.Flush()
	return w.csv.Error()
}

// inert keeps a spreadsheet from running a name as a formula.
func inert(text string) string {
	if trimmed := strings.TrimLeft(text, " "); trimmed != "" && strings.IndexByte("=+-@\t\r\n", trimmed[0]) >= 0 {
		return "'" + text
	}
	return text
}
