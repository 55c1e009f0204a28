package cli

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"holotable/cards"
	"holotable/internal/scenario"
	"holotable/internal/script"
	"holotable/internal/textfile"
)

type cardCheck struct {
	Cards     int      `json:"cards"`
	Scenarios int      `json:"scenarios"`
	Failures  []string `json:"failures"`
	// Untested is the abilities that can be erased with no scenario failing.
	Untested []string `json:"untested"`
}

func cardsCheckCommand() *cobra.Command {
	var flags libraryFlags
	var asJSON, strict bool
	cmd := &cobra.Command{
		Use:   "check PATH...",
		Short: "Compile card scripts and run their scenarios",
		Long: "Compile the .holo files at each path, and run the scenarios in the .yaml files beside them.\n" +
			"Then erase each ability in turn, and list those that no scenario misses.",
		Example: "  selfplay cards check my-cards.holo\n  selfplay cards check my-set/ --strict",
		Args:    cobra.MinimumNArgs(1),
		RunE: func(cmd *cobra.Command, paths []string) error {
			result, err := checkCards(&flags, paths)
			if _, faulty := errors.AsType[*script.Error](err); faulty {
				return &failure{Failed, err}
			} else if err != nil {
				return err
			}
			if asJSON {
				err = writeJSON(cmd.OutOrStdout(), result)
			} else {
				for _, line := range slices.Concat(result.Failures, result.Untested) {
					fmt.Fprintln(cmd.OutOrStdout(), line)
				}
				fmt.Fprintf(cmd.OutOrStdout(), "cards compiled: %d; scenarios passed: %d of %d; abilities untested: %d\n",
					result.Cards, result.Scenarios-len(result.Failures), result.Scenarios, len(result.Untested))
			}
			if err == nil && (len(result.Failures) > 0 || strict && len(result.Untested) > 0) {
				return &failure{status: Failed}
			}
			return err
		},
	}
	flags.addCardFlags(cmd)
	cmd.Flags().BoolVar(&strict, "strict", false, "fail if an ability is untested")
	cmd.Flags().BoolVar(&asJSON, "json", false, "print JSON")
	return cmd
}

func checkCards(flags *libraryFlags, paths []string) (*cardCheck, error) {
	scripts, tests, err := findCardFiles(paths)
	if err != nil {
		return nil, err
	}
	flags.cardPaths = append(flags.cardPaths, scripts...)
	l, err := flags.open()
	if err != nil {
		return nil, err
	}
	result := &cardCheck{Failures: []string{}, Untested: []string{}}
	byStem := map[string][]cards.Code{}
	var checked []cards.Code
	for _, f := range l.cards.All() {
		if file := l.cards.Source(f.Code).Head.File; slices.Contains(scripts, file) {
			byStem[stem(file)], checked = append(byStem[stem(file)], f.Code), append(checked, f.Code)
		}
	}
	byCard := map[cards.Code][]*scenario.Scenario{}
	for _, path := range tests {
		text, err := textfile.Load(path, scenario.MaxFileSize)
		if err != nil {
			return nil, err
		}
		scenarios, err := scenario.Parse(path, text)
		if err != nil {
			return nil, err
		}
		for _, s := range scenarios {
			subjects, err := s.Subjects(l.cards, byStem[stem(path)])
			if err != nil {
				return nil, err
			}
			var subject cards.Code
			for _, subject = range subjects {
				byCard[subject] = append(byCard[subject], s)
			}
			result.Scenarios++
			if err := s.Verify(l.cards, subject); err != nil {
				result.Failures = append(result.Failures, err.Error())
			}
		}
	}
	result.Cards = len(checked)
	return result, result.findUntested(l.cards, checked, byCard)
}

func (c *cardCheck) findUntested(lib *cards.Library, codes []cards.Code, scenarios map[cards.Code][]*scenario.Scenario) error {
	for _, code := range codes {
		source := lib.Source(code)
		parts, err := scenario.Untested(lib, code, scenarios[code])
		if err != nil {
			return err
		}
		for _, part := range parts {
			// A reprint's abilities are tested with its original.
			if source.Reprints == "" || len(scenarios[code]) > 0 {
				c.Untested = append(c.Untested, fmt.Sprintf("%s:%d: no scenario tests this: %s", source.Head.File, part.Line, part.Text))
			}
		}
	}
	return nil
}

func stem(path string) string { return strings.TrimSuffix(path, filepath.Ext(path)) }

// findCardFiles lists the scripts and the scenario files in some folders, and
// some files with their partners of the same name.
func findCardFiles(paths []string) (scripts, tests []string, err error) {
	add := func(path string) {
		list := map[string]*[]string{".holo": &scripts, ".yaml": &tests, ".yml": &tests}[strings.ToLower(filepath.Ext(path))]
		if path = filepath.Clean(path); list != nil && !slices.Contains(*list, path) {
			*list = append(*list, path)
		}
	}
	for _, root := range paths {
		found := len(scripts) + len(tests)
		info, err := os.Stat(root)
		if err != nil {
			return nil, nil, fmt.Errorf("%s: there is no such file or folder", root)
		}
		if info.IsDir() {
			err = filepath.WalkDir(root, func(path string, entry fs.DirEntry, err error) error {
				if err == nil && !entry.IsDir() && entry.Name()[0] != '.' {
					add(path)
				}
				return err
			})
		} else {
			add(root)
			for _, extension := range []string{".holo", ".yaml", ".yml"} {
				if _, err := os.Stat(stem(root) + extension); err == nil {
					add(stem(root) + extension)
				}
			}
		}
		if err != nil {
			return nil, nil, err
		}
		if len(scripts)+len(tests) == found && found == 0 {
			return nil, nil, fmt.Errorf("%s: found no .holo or .yaml file there", root)
		}
	}
	return scripts, tests, nil
}
