package setsheet

import (
	"encoding/csv"
	"errors"
	"fmt"
	"io"
	"regexp"
	"slices"
	"strings"

	"holotable/internal/names"
	"holotable/internal/prose"
	"holotable/internal/suggest"
)

// A column is what a sheet's column holds.
type column string

const (
	codeColumn        column = "code"
	setColumn         column = "set"
	numberColumn      column = "number"
	titleColumn       column = "name"
	subtitleColumn    column = "subtitle"
	typeColumn        column = "type"
	subtypesColumn    column = "subtypes"
	affiliationColumn column = "affiliation"
	colorColumn       column = "color"
	factionColumn     column = "faction" // a colour to the deck sites, and an affiliation to many players
	uniqueColumn      column = "unique"
	costColumn        column = "cost"
	pointsColumn      column = "points"
	priceColumn       column = "cost/points"
	healthColumn      column = "health"
	copiesColumn      column = "copies"
	dieColumn         column = "die"
	textColumn        column = "text"
)

func sideColumn(side int) column { return column(fmt.Sprint("side ", side)) }

// columns has the column of each folded heading.
var columns = func() map[string]column {
	all := map[string]column{}
	for c, others := range map[column]string{
		codeColumn: "cardcode", setColumn: "setcode", numberColumn: "no position cardnumber", titleColumn: "title card cardname cardtitle",
		subtitleColumn: "", typeColumn: "cardtype typecode", subtypesColumn: "subtype traits", affiliationColumn: "affiliationcode",
		colorColumn: "colour", factionColumn: "factioncode", uniqueColumn: "isunique", costColumn: "", pointsColumn: "pts", priceColumn: "pointscost",
		healthColumn: "hp", copiesColumn: "limit decklimit", dieColumn: "dice sides diesides", textColumn: "cardtext ability abilities effect rulestext",
	} {
		for _, heading := range append(strings.Fields(others), string(c)) {
			all[names.Fold(heading)] = c
		}
	}
	for side := 1; side <= 6; side++ {
		for _, word := range []string{"side", "face", "die", "dieside", "s", "d"} {
			all[fmt.Sprint(word, side)] = sideColumn(side)
		}
	}
	return all
}()

func columnOf(heading string) column {
	if strings.TrimSpace(heading) == "#" {
		return numberColumn
	}
	return columns[names.Fold(heading)]
}

// A row is one card's cells.
type row struct {
	// number is the one that a spreadsheet shows beside it.
	number int
	cells  map[column]string
}

// asText matches the two ways to keep a spreadsheet from taking a cell for a number.
var asText = regexp.MustCompile(`^="(.*)"$|^'([-+=\d].*)$`)

// cell is a cell's text on one line. It is empty if the sheet has no such column.
func (r row) cell(c column) string { return asText.ReplaceAllString(oneLine(r.cells[c]), "$1$2") }

var invisible = strings.NewReplacer("\u200b", "", "\u200e", "", "\u200f", "", "\u2060", "", "\u00ad", "")

func oneLine(text string) string { return strings.Join(strings.Fields(invisible.Replace(text)), " ") }

// A record is a row as the file has it.
type record struct {
	number int
	cells  []string
}

// mostPreamble is how many rows may stand above the headings.
const mostPreamble = 20

// table finds the separator and the headings, and reads the rows of cards under them.
func (r *reading) table(text string) ([]row, error) {
	if first, rest, _ := strings.Cut(text, "\n"); strings.HasPrefix(strings.Trim(first, `"`), "sep=") {
		text = rest
	}
	for _, comma := range ",;\t|" {
		records := split(text, comma)
		at := slices.IndexFunc(records[:min(len(records), mostPreamble+1)], record.isHeader)
		if at < 0 {
			continue
		}
		if number := brokenQuote(text, comma); number > 0 {
			return nil, fmt.Errorf(`%s: row %d: a cell opens with a " that does not close at its end; inside quotes, write "" for one`, r.path, number)
		}
		return r.under(records[at], records[at+1:])
	}
	return nil, fmt.Errorf(`%s: row 1: neither this nor the next %d rows has the headings "name" and "type"; a sheet needs a row of headings above its cards`, r.path, mostPreamble)
}

func (rec record) isHeader() bool {
	has := func(c column) bool {
		return slices.ContainsFunc(rec.cells, func(heading string) bool { return columnOf(heading) == c })
	}
	return has(titleColumn) && has(typeColumn)
}

func newReader(text string, comma rune) *csv.Reader {
	reader := csv.NewReader(strings.NewReader(text))
	reader.Comma, reader.FieldsPerRecord, reader.TrimLeadingSpace = comma, -1, comma != '\t'
	return reader
}

// split reads every record. It lets a quote stand inside a cell, as Sheets does in its tab-separated files.
func split(text string, comma rune) (records []record) {
	reader := newReader(text, comma)
	reader.LazyQuotes = true
	for breaks := 0; ; {
		cells, err := reader.Read()
		if err != nil {
			return records
		}
		line, _ := reader.FieldPos(0)
		records = append(records, record{line - breaks, cells})
		breaks += strings.Count(strings.Join(cells, ""), "\n")
	}
}

// brokenQuote is the first row with a quoted cell that ends wrongly, and so could swallow the rows after it, or else 0.
func brokenQuote(text string, comma rune) int {
	reader := newReader(text, comma)
	for breaks := 0; ; {
		cells, err := reader.Read()
		if fault, ok := errors.AsType[*csv.ParseError](err); ok && errors.Is(err, csv.ErrQuote) {
			return fault.StartLine - breaks
		} else if errors.Is(err, io.EOF) {
			return 0
		}
		breaks += strings.Count(strings.Join(cells, ""), "\n")
	}
}

// under gives the records' cells to the header's columns.
func (r *reading) under(header record, records []record) (rows []row, err error) {
	layout, err := r.layout(header)
	if err != nil {
		return nil, err
	}
	for _, rec := range records {
		row, filled := row{rec.number, map[column]string{}}, 0
		for i, c := range layout {
			if c != "" {
				if row.cells[c] = ""; i < len(rec.cells) && oneLine(rec.cells[i]) != "" {
					row.cells[c], filled = rec.cells[i], filled+1
				}
			}
		}
		switch beyond := oneLine(strings.Join(rec.cells[min(len(layout), len(rec.cells)):], " ")); {
		case beyond != "":
			r.fault(row, "it has more cells than there are headings, ending in %s; put quotes round a cell that holds the separator", excerpt(beyond))
		case filled == 0 || rec.isHeader():
		case row.cell(typeColumn) == "" && (filled == 1 || row.cell(titleColumn) == "" && row.cell(textColumn) == ""):
			r.note(row, "this is taken for a heading, a total or a spare row, and left out.")
		default:
			rows = append(rows, row)
		}
	}
	if len(rows) == 0 {
		return nil, errors.Join(r.faults[:min(len(r.faults), maxFaults)]...)
	}
	return rows, nil
}

// layout has the column of each heading, which is empty for one that is not read.
func (r *reading) layout(header record) (layout []column, err error) {
	var known, ignored []string
	for _, c := range columns {
		known = append(known, string(c))
	}
	slices.Sort(known)
	for _, heading := range header.cells {
		c := columnOf(heading)
		if first := slices.Index(layout, c); c != "" && first >= 0 {
			return nil, fmt.Errorf("%s: row %d: the columns %s and %s both give the %s; rename one", r.path, header.number, excerpt(header.cells[first]), excerpt(heading), c)
		}
		if layout = append(layout, c); c == "" && oneLine(heading) != "" && len(ignored) < maxFaults {
			text := excerpt(oneLine(heading))
			if meant, near := suggest.Closest(heading, known); near {
				text += fmt.Sprintf(" (is it %q?)", meant)
			}
			ignored = append(ignored, text)
		}
	}
	if ignored != nil {
		r.note(row{number: header.number}, "these columns are not read: %s.", prose.List(ignored))
	}
	return layout, nil
}
