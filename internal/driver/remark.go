package driver

// The back end knows only the IR that it was piped. This file puts its messages back in the C.

import (
	"io"
	"regexp"
	"strconv"
	"strings"

	"minicc"
	"minicc/diag"
)

const (
	aboutSitePattern = `^<stdin>:(\d+):\d+: (error|warning): (.*?)(?: \[-W[a-z-]+\])?\n`
	summaryPattern   = `^(\d+ (warning|error).* generated\.|error: cannot compile inline asm)\n`
)

// relayRemarks shows what the back end has said, and reports whether any of it is an error to the user.
func relayRemarks(remarks string, sites []minicc.Diagnostic, messages *Log) (failed bool) {
	if remarks == "" {
		return false
	}
	aboutSite := regexp.MustCompile(aboutSitePattern)
	summary := regexp.MustCompile(summaryPattern)
	followsSite := false
	for line := range strings.Lines(remarks) {
		site, found := remarkAtSite(aboutSite.FindStringSubmatch(line), sites)
		switch {
		case found:
			if site.Severity != diag.SeverityIgnored {
				messages.add(site)
			}
			failed = failed || site.Severity == diag.SeverityError
			followsSite = true
		case followsSite && strings.Trim(line, "0123456789 |^\n") == "": // the empty line of IR, as clang quotes it
		case !summary.MatchString(line):
			io.WriteString(messages, line)
			followsSite = false
		}
	}
	return failed
}

// remarkAtSite takes the parts of a line that matches aboutSitePattern, or nil.
func remarkAtSite(parts []string, sites []minicc.Diagnostic) (site minicc.Diagnostic, found bool) {
	if parts == nil {
		return site, false
	}
	number, _ := strconv.Atoi(parts[1])
	if number < 1 || number > len(sites) {
		return site, false
	}
	site = sites[number-1]
	site.Message = parts[3]
	if parts[2] == "error" {
		site.Severity = diag.SeverityError
		site.Warning = ""
	} else if site.Warning == "" {
		site.Severity = diag.SeverityWarning
	}
	return site, true
}
