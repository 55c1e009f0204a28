package cli

import (
	"errors"
	"fmt"
	"io"
	"slices"
	"strings"
	"text/tabwriter"

	"github.com/spf13/cobra"

	"holotable/cards"
	"holotable/internal/script"
	"holotable/internal/suggest"
)

func cardsCommand() *cobra.Command {
	cmd := group("cards", "List, describe, check, verify and draft cards", cardsListCommand(), cardsShowCommand(), cardsCheckCommand(), cardsVerifyCommand(), cardsNewCommand())
	cmd.Example = "  selfplay cards list --set AW\n  selfplay cards show \"Force Choke\""
	return cmd
}

type cardRow struct {
	Code     cards.Code `json:"code"`
	Name     string     `json:"name"`
	Subtitle string     `json:"subtitle,omitempty"`
	Set      string     `json:"set"`
	Type     string     `json:"type"`
	Playable bool       `json:"playable"`
}

func rowOf(f *cards.Facts) cardRow {
	return cardRow{f.Code, f.Title, f.Subtitle, f.Set, f.Type.String(), f.Playable()}
}

func cardsListCommand() *cobra.Command {
	var flags libraryFlags
	var set string
	var playable, asJSON bool
	cmd := &cobra.Command{
		Use:     "list",
		Short:   "List the cards, reprints included, and say which are playable",
		Example: "  selfplay cards list --set GS\n  selfplay cards list --playable --json",
		Args:    cobra.NoArgs,
		RunE: func(cmd *cobra.Command, _ []string) error {
			l, err := flags.open()
			if err == nil && set != "" {
				set, err = setCode(l.cards, set)
			}
			if err != nil {
				return err
			}
			listed := slices.DeleteFunc(l.cards.All(), func(f *cards.Facts) bool { return set != "" && f.Set != set || playable && !f.Playable() })
			if !asJSON {
				return writeCardTable(cmd.OutOrStdout(), listed)
			}
			rows := make([]cardRow, len(listed))
			for i, f := range listed {
				rows[i] = rowOf(f)
			}
			return writeJSON(cmd.OutOrStdout(), rows)
		},
	}
	flags.addCardFlags(cmd)
	cmd.Flags().StringVar(&set, "set", "", "only the cards of one `SET`, by its short or full name")
	cmd.Flags().BoolVar(&playable, "playable", false, "only the playable cards")
	cmd.Flags().BoolVar(&asJSON, "json", false, "write JSON, not a table")
	return cmd
}

func setCode(lib *cards.Library, name string) (string, error) {
	var codes, names []string
	for _, set := range lib.Sets() {
		if strings.EqualFold(name, set.Code) || strings.EqualFold(name, set.Name) {
			return set.Code, nil
		}
		codes, names = append(codes, set.Code), append(names, set.Name)
	}
	if hint := suggest.Hint(name, names); hint != "" {
		return "", fmt.Errorf("no set %q%s", name, hint)
	}
	return "", fmt.Errorf("no set %q; the sets are %s", name, strings.Join(codes, ", "))
}

func writeCardTable(w io.Writer, listed []*cards.Facts) error {
	table := tabwriter.NewWriter(w, 0, 0, 2, ' ', 0)
	fmt.Fprint(table, "Code\tSet\tType\tPlayable\tName\n")
	playable := 0
	for _, f := range listed {
		mark := "no"
		if f.Playable() {
			mark, playable = "yes", playable+1
		}
		fmt.Fprintf(table, "%s\t%s\t%s\t%s\t%s\n", f.Code, f.Set, f.Type, mark, f.Name())
	}
	fmt.Fprintf(table, "\n%d of these %d cards are playable.\n", playable, len(listed))
	return table.Flush()
}

type cardDescription struct {
	cardRow
	Printing   string   `json:"printing"`
	Unplayable string   `json:"unplayable,omitempty"`
	Notes      []string `json:"notes"`
	Script     string   `json:"script"`
	Text       string   `json:"text,omitempty"`
}

func cardsShowCommand() *cobra.Command {
	var flags libraryFlags
	var asJSON bool
	cmd := &cobra.Command{
		Use:   "show CARD",
		Short: "Describe a card, given its code or its name",
		Long: "Describe a card, given its code or its name. The output is the card's script, with the rest\n" +
			"in comments: save it, change it, and pass it back with --cards.",
		Example: "  selfplay cards show 01011\n  selfplay cards show force choke --card-db dbJSON",
		RunE: func(cmd *cobra.Command, args []string) error {
			if len(args) == 0 {
				return errors.New("give a card's code or name, as in: selfplay cards show 01011")
			}
			l, err := flags.open()
			if err != nil {
				return err
			}
			found, err := l.cards.Find(strings.Join(args, " "))
			if err == nil && asJSON {
				_, err = l.cards.FindOne(strings.Join(args, " "))
			}
			if err != nil {
				return err
			}
			if asJSON {
				return writeJSON(cmd.OutOrStdout(), l.describe(found[0]))
			}
			texts := make([]string, len(found))
			for i, f := range found {
				texts[i] = l.describe(f).String()
			}
			_, err = io.WriteString(cmd.OutOrStdout(), strings.Join(texts, "\n"))
			return err
		},
	}
	flags.addCardFlags(cmd)
	cmd.Flags().BoolVar(&asJSON, "json", false, "write JSON; the name must then fit one card")
	return cmd
}

func (l *library) describe(f *cards.Facts) cardDescription {
	d := cardDescription{cardRow: rowOf(f), Printing: l.cards.Printing(f), Unplayable: f.Unplayable, Notes: append([]string{}, f.Notes...)}
	var body strings.Builder
	if f.Unplayable != "" {
		fmt.Fprintf(&body, "unplayable %q\n", f.Unplayable)
	} else if f.Draft {
		d.Unplayable = "its abilities have no script yet"
	}
	for _, note := range f.Notes {
		fmt.Fprintf(&body, "note %q\n", note)
	}
	for _, difference := range f.Differs {
		fmt.Fprintf(&body, "differs %s %q\n", difference.Fact, difference.Reason)
	}
	d.Script = script.Header(f) + prefixed("  ", body.String()+l.cards.Source(f.Code).Text())
	if l.db != nil && l.db.Card(f.Code) != nil {
		d.Text = l.db.Card(f.Code).Text
	}
	return d
}

func (d cardDescription) String() string {
	status := "playable"
	if !d.Playable {
		status = "not playable: " + d.Unplayable
	}
	return fmt.Sprintf("# %s, %s\n%s%s", d.Printing, status, prefixed("# | ", d.Text), d.Script)
}

// prefixed starts each line of a text with a prefix.
func prefixed(prefix, text string) string {
	var b strings.Builder
	for line := range strings.Lines(text) {
		b.WriteString(prefix + strings.TrimRight(line, " \r\n") + "\n")
	}
	return b.String()
}
