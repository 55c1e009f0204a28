package cli

import (
	"errors"
	"fmt"
	"io"

	"github.com/spf13/cobra"

	"holotable/cards"
	"holotable/internal/script"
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
	cmd := &cobra.Command{
		Use:   "new CODE",
		Short: "Start the script of a printed or an invented card",
		Long: "Start a card's script. A printed card gets its facts, and with --card-db its text in comments.\n" +
			"A code that no card has gets a template for an invented card.",
		Example: "  selfplay cards new 05031 --card-db dbJSON > luke.holo\n  selfplay cards new 90001 > my-card.holo",
		RunE: func(cmd *cobra.Command, args []string) error {
			if len(args) != 1 {
				return errors.New("give one card's code, as in: selfplay cards new 90001")
			}
			l, err := flags.open()
			if err != nil {
				return err
			}
			text, err := l.newScript(cards.Code(args[0]))
			if err == nil {
				_, err = io.WriteString(cmd.OutOrStdout(), text)
			}
			return err
		},
	}
	flags.addCardFlags(cmd)
	return cmd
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
