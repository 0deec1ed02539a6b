"""Plays bots x levels x seeds on Dask. design/sweep.md is the manual."""
