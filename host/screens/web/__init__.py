"""The phone page and the table view."""
