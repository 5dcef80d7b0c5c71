"""What `./dev` and the build hook run. Standard library only, until the environment exists."""
