"""libxml2 reports running out of memory as a fault in the markup."""

from lxml.etree import ErrorTypes, XMLSyntaxError


def raise_if_out_of_memory(error: Exception) -> None:
    if isinstance(error, XMLSyntaxError) and error.code == ErrorTypes.ERR_NO_MEMORY:
        raise MemoryError from error
