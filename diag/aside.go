package diag

// Aside runs work with no warnings. Its errors are only counted, without limit, and then forgotten.
func (r *Reporter) Aside(work func()) {
	before := *r
	defer func() { *r = before }()
	*r = *NewReporter(r.files, Options{NoWarnings: true, ErrorLimit: -1})
	r.isAside = true
	work()
}
