"""The safety net under every conversation: screening, incidents and who is told of them."""
