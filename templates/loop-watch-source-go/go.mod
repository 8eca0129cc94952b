module my-extension

go 1.21
