package cli

import (
	"fmt"
	"io"
	"strings"
	"text/tabwriter"

	"github.com/spf13/cobra"

	"holotable/cards"
	"holotable/decks"
)

type deckReport struct {
	Name         string                    `json:"name"`
	Format       string                    `json:"format"`
	Legal        bool                      `json:"legal"`
	LegalIn      []string                  `json:"legal_in"`
	Problems     []string                  `json:"problems"`
	Points       int                       `json:"points"`
	Missing      []cards.Code              `json:"missing"`
	Slots        map[cards.Code]decks.Slot `json:"slots"`
	Aside        []cards.Code              `json:"aside"`
	DefaultAside []cards.Code              `json:"default_aside"`
	Assumed      []string                  `json:"assumed"`
	Formats      []formatReport            `json:"formats"`
}

type formatReport struct {
	Format   string   `json:"format"`
	Title    string   `json:"title"`
	Date     string   `json:"date,omitempty"`
	Legal    bool     `json:"legal"`
	Points   int      `json:"points"`
	Problems []string `json:"problems"`
}

func deckCheckCommand() *cobra.Command {
	var flags libraryFlags
	var asJSON bool
	cmd := &cobra.Command{
		Use:   "check DECK",
		Short: "Say whether a deck is legal, and whether it can be played",
		Long: "Say whether a deck is legal, and whether it can be played.\n\n" +
			"DECK is a file in any form that docs/decks.md describes, - for standard input, or a built-in deck:\n" +
			strings.Join(decks.Builtins(), ", ") + ". The exit status is 1 for an illegal deck, and 2 for an unreadable one.",
		Example: "  selfplay deck check gs-hero\n  selfplay deck check my-deck.txt --format ARHS",
		Args:    oneDeck,
		RunE: func(cmd *cobra.Command, args []string) error {
			l, deck, err := flags.openDeck(cmd, args[0])
			if err != nil {
				return err
			}
			lib := l.forSeat(1)
			report, err := checkDeck(lib, deck, l.format)
			if err == nil && asJSON {
				err = writeJSON(cmd.OutOrStdout(), report)
			} else if err == nil {
				err = report.write(cmd.OutOrStdout(), lib)
			}
			if err == nil && !report.Legal {
				return &failure{status: Failed}
			}
			return err
		},
	}
	flags.addPlayFlags(cmd)
	cmd.Flags().BoolVar(&asJSON, "json", false, "write JSON, not a table")
	return cmd
}

func checkDeck(lib *cards.Library, deck *decks.Deck, format *decks.Format) (*deckReport, error) {
	verdict, err := deck.Check(lib, format)
	if err != nil {
		return nil, err
	}
	r := &deckReport{
		Name: deck.Name, Format: format.Name, Legal: verdict.Legal(), Points: verdict.Points, Slots: deck.Slots(lib),
		Problems: append([]string{}, verdict.Problems...), Assumed: append([]string{}, deck.Assumed...),
		LegalIn: []string{}, Missing: []cards.Code{}, DefaultAside: []cards.Code{},
		Aside: append([]cards.Code{}, deck.Listing(lib).Aside...),
	}
	formats := decks.Formats()
	if format.Text() != "" {
		formats = append(formats, format)
	}
	for _, f := range formats {
		v, err := deck.Check(lib, f)
		if err != nil {
			return nil, err
		}
		if v.Legal() {
			r.LegalIn = append(r.LegalIn, f.Name)
		}
		if f == format || format.Text() == "" && format.Name == "any" {
			r.Formats = append(r.Formats, formatReport{f.Name, f.Title, f.Date, v.Legal(), v.Points, append([]string{}, v.Problems...)})
		}
	}
	if r.Formats == nil {
		r.Formats = []formatReport{{format.Name, format.Title, "", true, verdict.Points, []string{}}}
	}
	return r, r.addPlayability(lib, deck)
}

func (r *deckReport) addPlayability(lib *cards.Library, deck *decks.Deck) error {
	missing, err := deck.Missing(lib)
	if err != nil {
		return err
	}
	for _, f := range missing {
		r.Missing = append(r.Missing, f.Code)
	}
	defaults, err := deck.DefaultAside(lib)
	for _, c := range defaults {
		r.DefaultAside = append(r.DefaultAside, c.Code)
	}
	return err
}

func (r *deckReport) write(w io.Writer, lib *cards.Library) error {
	verdict := "legal"
	if !r.Legal {
		verdict = "not legal"
	}
	switch {
	case len(r.Formats) == 1:
		verdict += " in " + r.Format
	case r.Legal:
		verdict += " in " + strings.Join(r.LegalIn, ", ")
	default:
		verdict += " in any format"
	}
	fmt.Fprintf(w, "%s: %s (%d points)\n", r.Name, verdict, r.Points)
	for _, problem := range r.Problems {
		fmt.Fprintf(w, "  - %s\n", problem)
	}
	table := tabwriter.NewWriter(w, 0, 0, 2, ' ', 0)
	fmt.Fprint(table, "\nFormat\t\tLists of\tPoints\tVerdict\n")
	for _, f := range r.Formats {
		fmt.Fprintf(table, "%s\t%s\t%s\t%d\t%s\n", f.Format, f.Title, f.Date, f.Points, f.summary())
	}
	if err := table.Flush(); err != nil {
		return err
	}
	if len(r.Formats) > 1 {
		fmt.Fprintln(w, "Name a format with --format to see all its problems.")
	}
	if len(r.DefaultAside) > 0 {
		fmt.Fprintf(w, "\nSet aside by default (list your own under \"Set aside:\"): %s\n", cardNames(lib, r.DefaultAside))
	}
	if len(r.Missing) > 0 {
		fmt.Fprintf(w, "\nPlayable only with --allow-missing, as these have no exact script: %s\n", cardNames(lib, r.Missing))
	}
	return nil
}

func (f formatReport) summary() string {
	switch len(f.Problems) {
	case 0:
		return "legal"
	case 1:
		return "no: " + f.Problems[0]
	}
	return fmt.Sprintf("no: %s (+%d more)", f.Problems[0], len(f.Problems)-1)
}

// cardNames lists cards that the library has.
func cardNames(lib *cards.Library, codes []cards.Code) string {
	names := make([]string, len(codes))
	for i, code := range codes {
		f, _ := lib.Facts(code)
		names[i] = fmt.Sprintf("%s (%s)", f.Title, code)
	}
	return strings.Join(names, ", ")
}
