"""Multi-way neural machine translation (section 2.3), as a score for word pairs."""
