package decks

import (
	"regexp"
	"slices"
	"strconv"
	"strings"

	"holotable/cards"
	"holotable/internal/ir"
	"holotable/internal/names"
)

// maxCount is the largest number of copies on one line.
const maxCount = 99

// An entry is one mention of a card in a list.
type entry struct {
	line    int
	text    string
	section section

	name     string
	count    int // 0 if none is written
	none     bool
	elite    bool
	set      string // as written, or ""
	position int    // in that set, or 0
	exported bool   // a site may have written it, and sites cannot mark every elite
}

// known reports whether the entry names a card, or says where to find one.
func (x *index) known(e *entry) bool { return e.position > 0 || len(x.named(e.name)) > 0 }

var (
	printingSuffix = regexp.MustCompile(`^(.*?)\s*[(\[]([^()\[\]]+)[)\]]$`)
	setAndNumber   = regexp.MustCompile(`^(.*?)[\s,]*(#\s*)?(\d{1,4})[A-Da-d]?$`)
	eliteSuffix    = regexp.MustCompile(`(?i)^(.+?)[\s,-]*(?:[(\[](?:e|[eé]lite|2 dice)[)\]]|\s[eé]lite)$`)
	elitePrefix    = regexp.MustCompile(`(?i)^(?:[eé]lite\s+|\(e\)\s*|e[\s.-]*)(.+)$`)
	codePrefix     = regexp.MustCompile(`^(\d{4,5}[A-Da-d]?)[\s,;:-]+(.+)$`)

	// A count may stand before or after a name. The first that leaves a known name wins.
	countPatterns = []*regexp.Regexp{
		regexp.MustCompile(`(?i)^(?P<n>\d+)\s*[x×*][\s,;]+(?P<name>.+)$`),
		regexp.MustCompile(`(?i)^[x×]\s*(?P<n>\d+)[\s,;]+(?P<name>.+)$`),
		regexp.MustCompile(`(?i)^(?P<name>.+?)[\s,;]+[x×*]\s*(?P<n>\d+)$`),
		regexp.MustCompile(`(?i)^(?P<name>.+?)\s*[(\[][x×]?(?P<n>\d{1,2})[x×]?[)\]]$`),
		regexp.MustCompile(`(?i)^(?P<n>\d{1,2})[\s,;]+(?P<name>.+)$`),
		regexp.MustCompile(`(?i)^(?P<name>.+?)[\s,;:]+(?P<n>\d{1,2})[x×]?$`),
		regexp.MustCompile(`(?i)^(?P<n>\d+)[x×](?P<name>.+)$`),
		regexp.MustCompile(`(?i)^(?P<name>.+?)[x×](?P<n>\d+)$`),
	}
)

// parseEntry takes a text apart. If no way of doing so gives a known card, it
// returns the likeliest, for the error message.
func (x *index) parseEntry(text string) (*entry, bool) {
	whole := x.uncounted(text)
	if len(x.named(whole.name)) > 0 {
		return whole, true
	}
	var likeliest *entry
	for _, pattern := range countPatterns {
		m := pattern.FindStringSubmatch(text)
		if m == nil {
			continue
		}
		e := x.uncounted(m[pattern.SubexpIndex("name")])
		// A number too large to read comes back as the largest there is.
		e.count, _ = strconv.Atoi(m[pattern.SubexpIndex("n")])
		e.text, e.none = text, e.count == 0
		if len(x.named(e.name)) > 0 {
			return e, true
		}
		if likeliest == nil {
			likeliest = e
		}
	}
	if likeliest == nil {
		likeliest = whole
	}
	return likeliest, false
}

// uncounted reads a name with its marks for elite and for the printing.
func (x *index) uncounted(text string) *entry {
	e := &entry{text: text, name: text}
	unknown := func() bool { return len(x.named(e.name)) == 0 }
	markElite := func() {
		if m := eliteSuffix.FindStringSubmatch(e.name); m != nil && unknown() {
			e.name, e.elite = m[1], true
		}
	}
	markElite()
	var code *cards.Facts
	if m := printingSuffix.FindStringSubmatch(e.name); m != nil && unknown() {
		if code = x.code(m[2]); code != nil || x.readPrinting(e, m[2]) {
			e.name = m[1]
		}
	}
	markElite()
	if m := elitePrefix.FindStringSubmatch(e.name); m != nil && unknown() {
		rest := x.named(m[1])
		if len(rest) > 0 && onTeam(rest[0]) || len(e.name)-len(m[1]) > len("elite") {
			e.name, e.elite = m[1], true
		}
	}
	if m := codePrefix.FindStringSubmatch(e.name); m != nil && unknown() && e.set == "" && x.code(m[2]) == nil && slices.Contains(x.named(m[2]), x.code(m[1])) {
		code, e.name = x.code(m[1]), m[2]
	}
	if code != nil && (code.Position == 0 || e.name == "") {
		e.name = string(code.Code)
	} else if code != nil {
		e.set, e.position = code.Set, code.Position
	}
	return e
}

// readPrinting reads "Awakenings #59", "AW 59" or "Awakenings".
func (x *index) readPrinting(e *entry, text string) bool {
	if x.sets[names.Fold(text)] != "" && !strings.Contains(text, "#") {
		e.set = text
		return true
	}
	m := setAndNumber.FindStringSubmatch(text)
	if m == nil || m[1] == "" || m[2] == "" && x.sets[names.Fold(m[1])] == "" {
		return false
	}
	e.set, e.exported = m[1], m[2] != ""
	e.position, _ = strconv.Atoi(m[3])
	return true
}

func onTeam(f *cards.Facts) bool { return f.Type == ir.Character || f.Type == ir.Plot }

// separator is what may stand between two cards on a line.
var separator = regexp.MustCompile(`(?i)\s*[,;/|\t]\s*(?:and\s+)?|\s+(?:and|&|\+)\s+|\s+(\d{1,2}[x×]\s)`)

// maxPieces is how many separators one entry can span, counting those in its name.
const maxPieces = 5

// parseLine finds the entries on a line. Names hold commas too, so it takes the
// longest run of pieces that is a card.
func (x *index) parseLine(text string) (entries []*entry) {
	whole, ok := x.parseEntry(text)
	if ok {
		return []*entry{whole}
	}
	entries = x.split(text)
	// A translated or misspelt name may hold a comma too.
	if len(entries) > 1 && !x.allNamed(entries) && (whole.position > 0 && strings.Count(text, "#") < 2 || x.nearest(whole.name) != nil) {
		return []*entry{whole}
	}
	return entries
}

func (x *index) allNamed(entries []*entry) bool {
	return !slices.ContainsFunc(entries, func(e *entry) bool { return len(x.named(e.name)) == 0 })
}

func (x *index) split(text string) (entries []*entry) {
	starts, ends := []int{0}, []int(nil)
	for _, m := range separator.FindAllStringSubmatchIndex(text, -1) {
		next := m[1]
		if m[2] >= 0 {
			next = m[2]
		}
		starts, ends = append(starts, next), append(ends, m[0])
	}
	ends = append(ends, len(text))
	for first := 0; first < len(starts); first++ {
		if names.Fold(text[starts[first]:ends[first]]) == "" {
			continue
		}
		for last := min(first+maxPieces, len(starts)) - 1; ; last-- {
			if e, ok := x.parseEntry(text[starts[first]:ends[last]]); ok || last == first {
				entries, first = append(entries, e), last
				break
			}
		}
	}
	return entries
}
