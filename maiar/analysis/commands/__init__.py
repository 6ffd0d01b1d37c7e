"""The ground commands that a search must try: those that the grammar allows, less those that add nothing."""
