"""Nine nights: the city, the Guild, contracts, Heat and the jail."""
