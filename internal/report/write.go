package report

import (
	"context"
	_ "embed" // the page's parts
	"fmt"
	"html/template"
	"io"
	"os"
	"path/filepath"
	"runtime"
	"strings"

	"golang.org/x/sync/errgroup"

	"holotable/internal/chart"
	"holotable/internal/textfile"
)

// The files that Write makes in a run's folder.
const (
	PageName     = "report.html"
	MarkdownName = "report.md"
	PlotsFolder  = "plots"
)

var (
	//go:embed page/page.html
	pageText string
	//go:embed page/page.css
	pageStyle string
	//go:embed page/page.js
	pageScript string

	page = template.Must(template.New("page").Funcs(template.FuncMap{
		"style":  func() template.CSS { return template.CSS(pageStyle) },
		"script": func() template.JS { return template.JS(pageScript) },
		// The SVG writer escapes all text.
		"svg":    func(c chart.Chart) template.HTML { return template.HTML(chart.SVG(c)) },
		"anchor": func(title string) string { return strings.ReplaceAll(strings.ToLower(title), " ", "-") },
		"next":   func(i int) int { return i + 1 },
	}).Parse(pageText))
)

// GridWidth is how wide a figure must be drawn to be read, in pixels, if it is a grid. Otherwise it is 0.
func (f Figure) GridWidth() int {
	if grid, ok := f.Chart.(chart.Heat); ok {
		return int(grid.Width() * 4 / 3)
	}
	return 0
}

// HTML writes the report as one page, which needs no other file.
func (r *Report) HTML(w io.Writer) error { return page.Execute(w, r) }

// Write writes the page, the Markdown and the plots into a folder, and returns the page's path.
func (r *Report) Write(ctx context.Context, dir string) (string, error) {
	plots := filepath.Join(dir, PlotsFolder)
	if err := os.MkdirAll(plots, 0o777); err != nil {
		return "", err
	}
	path := filepath.Join(dir, PageName)
	group, ctx := errgroup.WithContext(ctx)
	group.SetLimit(min(runtime.GOMAXPROCS(0), 8))
	group.Go(func() error { return textfile.Replace(path, r.HTML) })
	group.Go(func() error { return textfile.Replace(filepath.Join(dir, MarkdownName), r.Markdown) })
	for _, section := range r.Sections {
		for _, block := range section.Blocks {
			for _, f := range block.Figures {
				title := f.Title
				if block.Deck > 0 {
					title = fmt.Sprintf("%s: %s", r.Decks[block.Deck-1], f.Title)
				}
				group.Go(func() error { return f.save(ctx, filepath.Join(plots, f.Name), title) })
			}
		}
	}
	return path, group.Wait()
}

func (f Figure) save(ctx context.Context, stem, title string) error {
	if err := ctx.Err(); err != nil {
		return err
	}
	image, err := chart.PNG(f.Chart, title)
	if err != nil {
		return err
	}
	if err := os.WriteFile(stem+".png", image, 0o666); err != nil {
		return err
	}
	return os.WriteFile(stem+".svg", []byte(chart.SVG(f.Chart)), 0o666)
}
