# install, uninstall and dist.

PREFIX ?= /usr/local
BINDIR ?= $(PREFIX)/bin
LIBDIR ?= $(PREFIX)/lib
INCLUDEDIR ?= $(PREFIX)/include
MANDIR ?= $(PREFIX)/share/man

.PHONY: install uninstall dist

HEADERS := gharial.h snowshoe.h
CMAKE_FILES := gharialConfig.cmake gharialConfigVersion.cmake
CMAKE_FOLDER = $(DESTDIR)$(LIBDIR)/cmake/gharial

# $(call fill,NAME,FOLDER) installs packaging/NAME.in with its blanks filled.
BLANKS := PREFIX LIBDIR INCLUDEDIR VERSION SONAME
fill = sed $(foreach blank,$(BLANKS),-e 's|@$(blank)@|$(subst &,\&,$($(blank)))|g') packaging/$1.in \
	> "$2/$1" && chmod 644 "$2/$1"

install: all
	install -d "$(DESTDIR)$(BINDIR)" "$(DESTDIR)$(INCLUDEDIR)" "$(DESTDIR)$(MANDIR)/man1" \
		"$(DESTDIR)$(LIBDIR)/pkgconfig" "$(CMAKE_FOLDER)"
	install -m 755 $(BUILD)/gharial "$(DESTDIR)$(BINDIR)"
	install -m 644 $(HEADERS:%=include/%) "$(DESTDIR)$(INCLUDEDIR)"
	install -m 644 $(BUILD)/libgharial.a $(BUILD)/$(VERSIONED) "$(DESTDIR)$(LIBDIR)"
	ln -sf $(VERSIONED) "$(DESTDIR)$(LIBDIR)/$(SONAME)"
	ln -sf $(SONAME) "$(DESTDIR)$(LIBDIR)/libgharial.so"
	$(call fill,gharial.1,$(DESTDIR)$(MANDIR)/man1)
	$(call fill,gharial.pc,$(DESTDIR)$(LIBDIR)/pkgconfig)
	$(foreach name,$(CMAKE_FILES),$(call fill,$(name),$(CMAKE_FOLDER)) &&) true

uninstall:
	rm -f "$(DESTDIR)$(BINDIR)/gharial" "$(DESTDIR)$(MANDIR)/man1/gharial.1" \
		$(foreach name,$(HEADERS),"$(DESTDIR)$(INCLUDEDIR)/$(name)") \
		$(foreach name,$(CMAKE_FILES),"$(CMAKE_FOLDER)/$(name)") \
		$(foreach name,libgharial.a libgharial.so $(SONAME) $(VERSIONED) pkgconfig/gharial.pc, \
			"$(DESTDIR)$(LIBDIR)/$(name)")
	[ ! -d "$(CMAKE_FOLDER)" ] || rmdir --ignore-fail-on-non-empty "$(CMAKE_FOLDER)"

# What git tracks, without dates or owners, so that one commit always gives one tarball.
dist:
	@mkdir -p $(BUILD)
	git ls-files -z > $(BUILD)/dist-files
	tar --null -T $(BUILD)/dist-files --transform 's|^|gharial-$(VERSION)/|' --mtime=@0 --owner=0 \
		--group=0 --numeric-owner --mode=u+rw,go=rX -czf $(BUILD)/gharial-$(VERSION).tar.gz
	echo "wrote $(BUILD)/gharial-$(VERSION).tar.gz"
