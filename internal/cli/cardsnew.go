package cli

import (
	"errors"
	"fmt"
	"io"
	"path/filepath"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"holotable/cards"
	"holotable/internal/script"
	"holotable/internal/setsheet"
	"holotable/internal/textfile"
)

const inventedCard = `# An invented card. Change it as docs/cards.md describes, and load it with --cards.
card %s "My Card"
  neutral gray support
  cost 2  die 1RD 2RD 1Sh 1R Sp -
  special:
    deal 2 to one of characters
`

func cardsNewCommand() *cobra.Command {
	var flags libraryFlags
	var set cards.Set
	cmd := &cobra.Command{
		Use:   "new CODE|SHEET.csv",
		Short: "Start the script of a card, or those of a whole set from a spreadsheet",
		Long: "Start a card's script. A printed card gets its facts, and with --card-db its text in comments.\n" +
			"A code that no card has gets a template for an invented card.\n" +
			"A CSV file, or - for standard input, gets a script for each row; docs/designers.md lists the columns.",
		Example: "  selfplay cards new 05031 --card-db dbJSON > luke.holo\n  selfplay cards new 90001 > my-card.holo\n" +
			"  selfplay cards new my-set.csv --set OD --set-name \"Outer Drift\" > my-set.holo",
		RunE: func(cmd *cobra.Command, args []string) error {
			if len(args) != 1 {
				return errors.New("give one card's code or one CSV file, as in: selfplay cards new 90001")
			}
			l, err := flags.open()
			if err != nil {
				return err
			}
			var text string
			if arg := args[0]; arg == "-" || filepath.Ext(arg) != "" || set != (cards.Set{}) {
				text, err = l.newSet(cmd, arg, set)
			} else {
				text, err = l.newScript(cards.Code(arg))
			}
			if err == nil {
				_, err = io.WriteString(cmd.OutOrStdout(), text)
			}
			return err
		},
	}
	flags.addCardFlags(cmd)
	cmd.Flags().StringVar(&set.Code, "set", "", "the `SHORT` name of a sheet's set, such as OD (default: its column \"set\")")
	cmd.Flags().StringVar(&set.Name, "set-name", "", "the set's full `NAME`; a format's \"sets\" takes either")
	return cmd
}

// newSet drafts the scripts of a spreadsheet, and tells standard error what it assumed.
func (l *library) newSet(cmd *cobra.Command, path string, set cards.Set) (text string, err error) {
	switch {
	case slices.Contains([]string{".xlsx", ".xls", ".ods", ".numbers"}, strings.ToLower(filepath.Ext(path))):
		err = fmt.Errorf("%s: this is a workbook; save its sheet of cards as CSV, and give that", path)
	case path == "-":
		path = "standard input"
		text, err = textfile.Read(path, cmd.InOrStdin(), setsheet.MaxFileSize)
	default:
		text, err = textfile.Load(path, setsheet.MaxFileSize)
	}
	if err != nil {
		return "", err
	}
	draft, err := setsheet.Read(path, text, set, l.cards)
	if err != nil {
		return "", err
	}
	writeWarnings(cmd.ErrOrStderr(), draft.Notes)
	return draft.Script, nil
}

func (l *library) newScript(code cards.Code) (string, error) {
	known, err := l.cards.FindOne(string(code))
	if err != nil {
		if found, _ := l.cards.Find(string(code)); found != nil {
			return "", err
		}
		if l.db != nil {
			return "", fmt.Errorf("the card database has %w (to invent a card, leave out --card-db)", err)
		}
		text := fmt.Sprintf(inventedCard, code)
		if file, err := script.Parse("", text); err != nil || len(file.Cards) != 1 || file.Cards[0].Code != code {
			return "", fmt.Errorf("%q cannot be a code; use up to 16 letters and digits, such as 90001", code)
		}
		return text, nil
	}
	facts, printed := *known, ""
	facts.Draft = true
	if l.db != nil && l.db.Card(facts.Code) != nil {
		printed = l.db.Card(facts.Code).Text
	}
	// Without its building rules, the new script would change which decks are legal.
	rules := (&script.Source{Building: l.cards.Source(facts.Code).Building}).Text()
	return script.Header(&facts) + prefixed("  ", rules) + prefixed("  # | ", printed) +
		"  # Write its abilities here, as docs/cards.md describes, and then remove the line \"draft\".\n", nil
}
