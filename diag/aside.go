package diag

// Aside runs work with no warnings and no limit on errors, and then forgets all that it has reported.
func (r *Reporter) Aside(work func()) {
	before := *r
	defer func() { *r = before }()
	*r = *NewReporter(r.files, Options{NoWarnings: true, ErrorLimit: -1})
	work()
}
