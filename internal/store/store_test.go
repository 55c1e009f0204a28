package store

import (
	"errors"
	"os"
	"path/filepath"
	"reflect"
	"strings"
	"testing"

	"holotable/internal/record"
)

func check(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func begun(t *testing.T, dir string) *Writer {
	t.Helper()
	w, err := Acquire(dir)
	check(t, err)
	check(t, w.Begin(Header{Plan: []byte(`{}`), Build: []byte(`{}`)}))
	return w
}

func batchAt(first int) *record.Batch {
	return &record.Batch{
		First: first, Outcomes: []record.Outcome{{Ending: record.Aborted}, {Winners: 1, Ending: record.Defeat}},
		Faults: []record.Fault{{Index: first, Text: "'; DROP TABLE run"}}, Details: make([]byte, 50_000),
	}
}

func TestOneWriterAndAnyReaders(t *testing.T) {
	dir := t.TempDir()
	w := begun(t, dir)
	check(t, w.Append(3, []byte(`{}`), batchAt(10)))
	if _, err := Acquire(dir); !errors.Is(err, ErrBusy) {
		t.Errorf("a second writer got %v", err)
	}
	s, err := Open(dir)
	check(t, err)
	for index, want := range map[int]*record.Batch{0: batchAt(10), 11: batchAt(10), 12: nil} {
		if got, err := s.Batch(3, index); err != nil || !reflect.DeepEqual(got, want) {
			t.Errorf("the batch from game %d is wrong (%v)", index, err)
		}
	}
	check(t, s.Close())
	check(t, w.Close())
	if files, _ := filepath.Glob(filepath.Join(dir, FileName+"*")); len(files) != 1 {
		t.Errorf("a closed run is the files %v", files)
	}
	check(t, begun(t, dir).Close())
}

func TestAFullDiskLosesNothing(t *testing.T) {
	dir := t.TempDir()
	w := begun(t, dir)
	_, err := w.db.Exec(`PRAGMA max_page_count = 20`)
	check(t, err)
	kept := 0
	for ; kept < 100; kept += 2 {
		if err = w.Append(0, []byte(`{}`), batchAt(kept)); err != nil {
			break
		}
	}
	if !errors.Is(err, ErrWrite) || !strings.Contains(err.Error(), "disk is full (") || kept == 0 {
		t.Fatalf("after %d games: %v", kept, err)
	}
	check(t, w.Close())

	w = begun(t, dir)
	defer w.Close()
	check(t, w.Append(0, nil, batchAt(kept)))
	if games, err := w.Games(); games != kept+2 {
		t.Errorf("%d games are stored, not %d (%v)", games, kept+2, err)
	}
}

func TestDamageIsNoticed(t *testing.T) {
	dir := t.TempDir()
	if _, err := Open(dir); !errors.Is(err, ErrNoRun) {
		t.Errorf("an empty folder: %v", err)
	}
	w := begun(t, dir)
	check(t, w.Append(0, []byte(`{}`), batchAt(0)))
	_, err := w.db.Exec(`UPDATE batches SET details = x'01'`)
	check(t, err)
	if _, err := w.Batch(0, 0); err == nil || !strings.Contains(err.Error(), "checksum") {
		t.Errorf("changed details: %v", err)
	}
	check(t, w.Close())

	check(t, os.WriteFile(filepath.Join(dir, FileName), []byte(strings.Repeat("not a database ", 100)), 0o666))
	s, err := Open(dir)
	check(t, err)
	defer s.Close()
	if _, err := s.Header(); err == nil || !strings.Contains(err.Error(), "damaged") {
		t.Errorf("a text file: %v", err)
	}
}
