"""The sandbox and the model as tools of the Model Context Protocol."""
