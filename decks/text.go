package decks

import (
	"html"
	"regexp"
	"slices"
	"strings"

	"holotable/internal/ir"
	"holotable/internal/names"
)

// Limits on a list in text.
const (
	maxLineSize = 1000
	maxLines    = 1000   // that are not blank
	maxTextSize = 32_000 // without blank lines
	maxPreamble = 10     // lines above the first card
)

// A section is the part of a list that a heading opens.
type section struct {
	types ir.Flags
	aside bool
}

var anywhere = section{types: ir.Types}

// headings has each section under its folded names, in the sites' languages.
var headings = func() map[string]section {
	drawn := ir.Upgrade.Flag() | ir.Downgrade.Flag() | ir.Support.Flag() | ir.Event.Flag()
	byName := map[string]section{}
	for s, words := range map[section]string{
		{types: ir.Character.Flag()}:                  "character personaje personnage charakter charaktere personaggio personaggi",
		{types: ir.Character.Flag() | ir.Plot.Flag()}: "team",
		{types: ir.Plot.Flag()}:                       "plot trama intrigue",
		{types: ir.Battlefield.Flag()}:                "battlefield campodebatalla champdebataille schlachtfeld campodibattaglia",
		{types: ir.Upgrade.Flag()}:                    "upgrade mejora amelioration aufwertung miglioria",
		{types: ir.Downgrade.Flag()}:                  "downgrade desmejora",
		{types: ir.Support.Flag()}:                    "support apoyo soutien unterstutzung supporto",
		{types: ir.Event.Flag()}:                      "event evento evenement ereignis",
		{types: drawn}:                                "drawdeck maindeck",
		anywhere:                                      "card deck decklist",
		{types: ir.Types, aside: true}:                "setaside aside",
	} {
		for word := range strings.FieldsSeq(words) {
			byName[word], byName[word+"s"] = s, s
		}
	}
	return byName
}()

var (
	titleLabels = []string{"name", "title", "deckname"}
	// The text after these labels follows from the cards, or is no part of the deck.
	idleLabels = []string{"sets", "set", "format", "affiliation", "faction", "color", "colors", "colour", "colours", "points", "total", "author", "date", "note", "notes", "source"}
	// These lines stand for an empty section, or say what the cards show anyway.
	idleLines = []string{"", "na", "none", "hero", "villain", "neutral"}

	underline   = regexp.MustCompile(`^[-¯=_~‾─—]{2,}$`)
	comment     = regexp.MustCompile(`(^|\s)(//|#(\D|$)).*|^#.*`)
	bullet      = regexp.MustCompile(`^([-*•·–>]|\d{1,2}[.)])\s+`)
	markup      = regexp.MustCompile(`(?i)\*\*|\[/?[biu]\]|\]\(https?:[^)]*\)`)
	headingLine = regexp.MustCompile(`^#*\s*([^:(]+?)\s*(?:\([^)]*\)|[-–x ]+\d+(?: cards)?)?\s*(?:(:)\s*(.*))?$`)
)

// A textLine is a line that is not blank.
type textLine struct {
	number     int
	raw        string
	underlined bool
	spaced     bool // a blank line follows it

	opens   *section
	label   string // folded
	body    string // without any heading, label and comment
	entries []*entry
}

func (s *sheet) readText(text string) {
	lines := s.lines(text)
	mentions := 0
	for _, l := range lines {
		s.classify(l)
		if mentions += len(l.entries); mentions > 2*MaxCards {
			s.fault(l.number, "the text up to here has more than %d names; is this a deck list?", 2*MaxCards)
			return
		}
	}
	current := anywhere
	var entries []*entry
	for _, l := range s.skipPreamble(lines) {
		if l.opens != nil {
			current = *l.opens
		}
		if slices.Contains(titleLabels, l.label) && l.body != "" {
			s.title = l.body
		}
		for _, e := range l.entries {
			e.line, e.section = l.number, current
			entries = append(entries, e)
		}
	}
	s.addEntries(entries)
}

func (s *sheet) lines(text string) (lines []*textLine) {
	number, size := 0, 0
	for raw := range strings.SplitSeq(oddLineEnds.Replace(text), "\n") {
		number++
		raw = tidy(raw)
		size += len(raw)
		switch last := len(lines) - 1; {
		case len(raw) > maxLineSize:
			s.fault(number, "the line is longer than %d characters; is this a deck list?", maxLineSize)
			return nil
		case len(lines) == maxLines || size > maxTextSize:
			s.fault(number, "the text is over %d lines or %d characters; is this a deck list?", maxLines, maxTextSize)
			return nil
		case raw != "" && !underline.MatchString(raw):
			lines = append(lines, &textLine{number: number, raw: raw})
		case last >= 0 && raw != "" && lines[last].number == number-1:
			lines[last].underlined = true
		case last >= 0:
			lines[last].spaced = true
		}
	}
	return lines
}

var oddLineEnds = strings.NewReplacer("\u0085", "\n", "\u2028", "\n", "\u2029", "\n")

var oddSpaces = strings.NewReplacer("\u00a0", " ", "\u202f", " ", "\u2009", " ", "\u3000", " ", "\u200b", "")

func tidy(line string) string { return strings.TrimSpace(oddSpaces.Replace(html.UnescapeString(line))) }

func (s *sheet) classify(l *textLine) {
	text := bullet.ReplaceAllString(markup.ReplaceAllString(l.raw, ""), "")
	if !strings.HasPrefix(text, "#") {
		text = comment.ReplaceAllString(text, "")
	}
	if m := headingLine.FindStringSubmatch(text); m != nil {
		word, colon := names.Fold(m[1]), m[2] != ""
		commented := text[0] == '#'
		if opened, ok := headings[word]; ok && (!commented || m[3] == "") {
			l.opens, text = &opened, m[3]
			if word == "deck" && m[3] != "" && !s.index.allNamed(s.index.split(m[3])) {
				l.label = titleLabels[0]
			}
		} else if colon && !commented && (isSubtype(word) || slices.Contains(idleLabels, word) || slices.Contains(titleLabels, word)) {
			l.label, text = word, m[3]
		}
	}
	if l.body = text; slices.Contains(titleLabels, l.label) || slices.Contains(idleLabels, l.label) {
		return
	}
	l.body = strings.TrimSpace(comment.ReplaceAllString(text, ""))
	if !slices.Contains(idleLines, names.Fold(l.body)) {
		l.entries = s.index.parseLine(l.body)
	}
	if l.underlined && l.opens == nil && !s.hasCards(l) {
		// It is a heading in a language that the reader does not know.
		l.opens, l.entries = &anywhere, nil
	}
}

// isSubtype reports whether a folded label is a subtype, by which some people divide a section.
func isSubtype(word string) bool {
	return slices.ContainsFunc(ir.TraitNames(), func(trait string) bool {
		trait = names.Fold(trait)
		return word == trait || word == trait+"s" || word == strings.TrimSuffix(trait, "y")+"ies"
	})
}

func (s *sheet) hasCards(l *textLine) bool { return slices.ContainsFunc(l.entries, s.index.known) }
