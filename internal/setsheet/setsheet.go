// Package setsheet drafts the scripts of a whole set from a designer's
// spreadsheet, as Excel or Sheets saves it. See docs/designers.md.
package setsheet

import (
	"cmp"
	"errors"
	"fmt"
	"regexp"
	"slices"
	"strings"

	"holotable/cards"
	"holotable/internal/names"
	"holotable/internal/script"
	"holotable/internal/textfile"
)

// The limits on a sheet.
const (
	MaxFileSize = textfile.MiB
	maxCards    = 1000
	maxNameSize = 100
	maxFaults   = 20
)

// Draft is a set's scripts, with what was assumed on the way.
type Draft struct {
	Script string
	Notes  []string
}

// A reading is one sheet being read. It gathers the faults.
type reading struct {
	path   string
	lib    *cards.Library
	set    cards.Set
	notes  []string
	faults []error
	// rows has the row that took each code.
	rows map[cards.Code]int
}

// Read drafts a script for each row of a sheet. The path is for messages. The
// set's code may be empty if the sheet has a column for it, and its name may be
// empty too. The error has a line for each fault, with its row.
func Read(path, text string, set cards.Set, lib *cards.Library) (*Draft, error) {
	r := &reading{path: path, lib: lib, set: set, rows: map[cards.Code]int{}}
	rows, err := r.table(text)
	switch {
	case err != nil:
		return nil, err
	case len(rows) == 0:
		return nil, fmt.Errorf("%s: there are no cards under the headings", path)
	case len(rows) > maxCards:
		return nil, fmt.Errorf("%s: row %d: a sheet can have at most %d cards; split it", path, rows[maxCards].number, maxCards)
	}
	opening, err := r.nameSet(rows)
	if err != nil {
		return nil, err
	}
	scripts := []string{opening}
	for i, row := range rows {
		scripts = append(scripts, r.card(row, i+1))
	}
	if len(r.faults) > maxFaults {
		r.faults = append(r.faults[:maxFaults], fmt.Errorf("%s: and %d more", path, len(r.faults)-maxFaults))
	}
	if err := errors.Join(r.faults...); err != nil {
		return nil, err
	}
	d := &Draft{strings.Join(scripts, "\n"), r.notes}
	if len(d.Script) > script.MaxFileSize {
		return nil, fmt.Errorf("%s: its scripts would be over the limit of 1 MiB for a file; split the sheet", path)
	}
	return d, nil
}

var shortName = regexp.MustCompile(`^[A-Za-z0-9][A-Za-z0-9-]{0,11}$`)

// nameSet settles the set, and returns the lines that open its file.
func (r *reading) nameSet(rows []row) (string, error) {
	if r.set.Code == "" {
		for _, row := range rows {
			named := row.cell(setColumn)
			if r.set.Code = cmp.Or(r.set.Code, named); named != "" && !strings.EqualFold(named, r.set.Code) {
				return "", fmt.Errorf("%s: row %d: its set is %s, and an earlier row's is %s; give each set a sheet, or put them all in one with --set",
					r.path, row.number, excerpt(named), excerpt(r.set.Code))
			}
		}
	}
	if r.set.Code == "" {
		return "", fmt.Errorf(`%s: the sheet does not name its set; give a short name, as in --set OD --set-name "Outer Drift"`, r.path)
	}
	if !shortName.MatchString(r.set.Code) {
		return "", fmt.Errorf(`%s: a set's short name is up to 12 letters and digits, not %s; give one, as in --set OD --set-name "Outer Drift"`, r.path, excerpt(r.set.Code))
	}
	if r.set.Name = cmp.Or(oneLine(r.set.Name), r.set.Code); len(r.set.Name) > maxNameSize {
		return "", fmt.Errorf("the set's name is longer than %d characters", maxNameSize)
	}
	opening := "# Write each card's abilities as docs/cards.md describes, and then remove its line \"draft\".\n"
	for _, known := range r.lib.Sets() {
		switch {
		case strings.EqualFold(known.Code, r.set.Code):
			r.notes = append(r.notes, fmt.Sprintf("%s is the set %s, so these cards join it, in every format that has it.", known.Code, known.Name))
			r.set = known
			return opening, nil
		case slices.Contains([]string{names.Fold(known.Code), names.Fold(known.Name)}, names.Fold(r.set.Name)):
			return "", fmt.Errorf("%s is already the name of the set %s, so a format could not tell them apart; choose another", excerpt(r.set.Name), known.Code)
		}
	}
	name := strings.NewReplacer(`\`, `\\`, `"`, `\"`, "“", `\"`, "”", `\"`).Replace(r.set.Name)
	return fmt.Sprintf("%sset %s \"%s\"\n", opening, r.set.Code, name), nil
}

func (r *reading) fault(row row, format string, args ...any) {
	r.faults = append(r.faults, errors.New(r.about(row, format, args...)))
}

func (r *reading) note(row row, format string, args ...any) {
	r.notes = append(r.notes, r.about(row, format, args...))
}

func (r *reading) about(row row, format string, args ...any) string {
	place := fmt.Sprintf("%s: row %d", r.path, row.number)
	if title := row.cell(titleColumn); title != "" {
		place += " (" + strings.Trim(excerpt(title), `"`) + ")"
	}
	return place + ": " + fmt.Sprintf(format, args...)
}

func excerpt(text string) string {
	const most = 40
	if letters := []rune(text); len(letters) > most {
		text = string(letters[:most]) + "…"
	}
	return fmt.Sprintf("%q", text)
}
