// Command cmd builds the release archives in dist, with their checksums. make dist runs it.
package main

import (
	"archive/tar"
	"archive/zip"
	"bytes"
	"compress/gzip"
	"crypto/sha256"
	"errors"
	"fmt"
	"io/fs"
	"log"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
)

func main() {
	log.SetFlags(0)
	if len(os.Args) < 3 {
		log.Fatal("usage: go run ./internal/dist/cmd VERSION OS-ARCH...")
	}
	if err := release(os.Args[1], os.Args[2:]); err != nil {
		log.Fatal(err)
	}
}

func release(version string, platforms []string) error {
	if err := errors.Join(os.RemoveAll("dist"), os.Mkdir("dist", 0o777)); err != nil {
		return err
	}
	var sums bytes.Buffer
	for _, platform := range platforms {
		name, data, err := archive(version, platform)
		if err == nil {
			err = os.WriteFile(filepath.Join("dist", name), data, 0o666)
		}
		if err != nil {
			return fmt.Errorf("%s: %w", platform, err)
		}
		fmt.Fprintf(&sums, "%x  %s\n", sha256.Sum256(data), name)
		fmt.Println(filepath.Join("dist", name))
	}
	return os.WriteFile(filepath.Join("dist", "SHA256SUMS"), sums.Bytes(), 0o666)
}

// archive packs one folder, which holds the programs, the players' guide, the manual and the examples.
func archive(version, platform string) (name string, data []byte, err error) {
	stage, err := os.MkdirTemp("", "holotable-dist")
	if err != nil {
		return "", nil, err
	}
	defer os.RemoveAll(stage)
	name = "holotable-" + version + "-" + platform
	folder := filepath.Join(stage, name)
	system, arch, _ := strings.Cut(platform, "-")
	build := exec.Command("go", "build", "-trimpath", "-ldflags", "-s -w -X holotable/internal/cli.version="+version,
		"-o", folder+string(filepath.Separator), "./cmd/...")
	build.Env, build.Stderr = append(os.Environ(), "CGO_ENABLED=0", "GOOS="+system, "GOARCH="+arch), os.Stderr
	if err := build.Run(); err != nil {
		return "", nil, err
	}
	guide, err := os.ReadFile("docs/players.md")
	if err := errors.Join(err,
		os.WriteFile(filepath.Join(folder, "README.txt"), guide, 0o666),
		os.CopyFS(filepath.Join(folder, "docs"), os.DirFS("docs")),
		os.CopyFS(filepath.Join(folder, "experiments", "examples"), os.DirFS("experiments/examples")),
	); err != nil {
		return "", nil, err
	}
	if system == "windows" {
		// Extract All makes a folder of the archive's name by itself.
		data, err = zipped(os.DirFS(folder))
		return name + ".zip", data, err
	}
	data, err = tarred(os.DirFS(stage))
	return name + ".tar.gz", data, err
}

func zipped(files fs.FS) ([]byte, error) {
	var b bytes.Buffer
	w := zip.NewWriter(&b)
	err := errors.Join(w.AddFS(files), w.Close())
	return b.Bytes(), err
}

func tarred(files fs.FS) ([]byte, error) {
	var b bytes.Buffer
	compressed := gzip.NewWriter(&b)
	w := tar.NewWriter(compressed)
	err := errors.Join(w.AddFS(files), w.Close(), compressed.Close())
	return b.Bytes(), err
}
