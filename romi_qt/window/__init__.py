"""The main window, its menus and its actions. All the parts are wired together here."""
