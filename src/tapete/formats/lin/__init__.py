"""The LIN format of Bridge Base Online: hand records, vugraph files and handviewer links."""
