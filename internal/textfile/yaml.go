package textfile

import (
	"fmt"
	"regexp"
	"strconv"
)

var (
	yamlError = regexp.MustCompile(`(?s)^(?:yaml: )?(?:line (\d+): )?(.*)`)
	// For these errors, the YAML library counts lines from 0.
	yamlParserError = regexp.MustCompile(`^did not find expected (key|node content|'-' indicator|',' or|<document start>)`)
)

// YAMLError puts a syntax error of the YAML library in the usual form, with the file and the line.
func YAMLError(path string, err error) error {
	parts := yamlError.FindStringSubmatch(err.Error())
	line, _ := strconv.Atoi(parts[1])
	if yamlParserError.MatchString(parts[2]) {
		line++
	}
	if line > 0 {
		path += ":" + strconv.Itoa(line)
	}
	return fmt.Errorf("%s: %s; check the indentation, brackets and quotes there", path, parts[2])
}
