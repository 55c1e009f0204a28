package report

import (
	"fmt"
	"io"
	"regexp"
	"slices"
	"strings"

	"holotable/internal/prose"
)

var (
	markup    = regexp.MustCompile("[\\\\`*_\\[\\]<>|~&#]")
	backticks = regexp.MustCompile("`+")
)

func escaped(text string) string { return markup.ReplaceAllString(prose.Printable(text), `\$0`) }

// Markdown writes the report without its replays. Its figures are the files that Write saves.
func (r *Report) Markdown(w io.Writer) error {
	var b strings.Builder
	paragraph := func(prefix, text string) {
		if text != "" {
			fmt.Fprintf(&b, "%s%s\n\n", prefix, escaped(text))
		}
	}
	fenced := func(code string) {
		if code != "" {
			fence := "```" + strings.Join(backticks.FindAllString(code, -1), "") // longer than any in the code
			fmt.Fprintf(&b, "%s\n%s\n%[1]s\n\n", fence, strings.TrimRight(code, "\n"))
		}
	}
	paragraph("# ", r.Title)
	paragraph("", r.Answer)
	paragraph("", r.Basis)
	if r.Unchecked != "" {
		fmt.Fprintf(&b, "%s `selfplay recheck DIR`\n\n", escaped(r.Unchecked))
	}
	for _, warning := range slices.Concat(r.Warnings, r.MoreWarnings) {
		paragraph("> ", warning)
	}
	for _, section := range r.Sections {
		paragraph("## ", section.Title)
		for _, block := range section.Blocks {
			paragraph("### ", block.Heading)
			paragraph("", block.Text)
			for _, f := range block.Figures {
				fmt.Fprintf(&b, "![%s](%s/%s.png)\n\n", escaped(f.Title), PlotsFolder, f.Name)
			}
			if block.Table != nil {
				block.Table.markdown(&b)
			}
			fenced(block.Code)
			paragraph("", block.Note)
		}
	}
	paragraph("## ", "Run it again")
	fenced(r.Command)
	fenced(r.Config)
	_, err := io.WriteString(w, b.String()+escaped(r.Provenance)+"\n")
	return err
}

func (t *Table) markdown(b *strings.Builder) {
	var rule string
	for i, column := range t.Columns {
		fmt.Fprintf(b, "| %s ", escaped(column))
		if rule += "|---"; t.IsNumeric(i) {
			rule += ":"
		}
	}
	fmt.Fprintf(b, "|\n%s|\n", rule)
	for _, row := range t.Rows {
		for _, cell := range row {
			if fmt.Fprintf(b, "| %s ", escaped(cell.Text)); cell.Detail != "" {
				fmt.Fprintf(b, "(%s) ", escaped(cell.Detail))
			}
		}
		b.WriteString("|\n")
	}
	b.WriteString("\n")
}
